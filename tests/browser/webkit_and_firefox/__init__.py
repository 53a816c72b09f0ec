"""The game in WebKit and Firefox, driven by Selenium. Its host stays in Chromium."""
