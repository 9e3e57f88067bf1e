@rem Set up what is missing, then run the tests. Arguments go to pytest.
@"%~dp0launch.cmd" test %*
