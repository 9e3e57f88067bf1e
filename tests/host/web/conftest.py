import shutil

import pytest
from playwright.sync_api import sync_playwright

from audio_fixtures.browser import Browser


@pytest.fixture(scope="module")
def chromium():
    if not shutil.which("chromium"):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright, Browser.launched(playwright) as launched:
        yield launched


@pytest.fixture
def browser(chromium):
    """Any error that a page logs fails the test, such as a breach of its security policy."""
    yield chromium
    assert not chromium.close_all()
