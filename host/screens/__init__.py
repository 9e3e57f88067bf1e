"""What is shown: plain lines, JSON events or the table view."""
