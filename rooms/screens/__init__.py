"""From a view to HTML, and from HTML to the frames that a socket carries."""
