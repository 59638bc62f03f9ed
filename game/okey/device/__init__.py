"""Tables on the player's own device: the rooms on one thread, for the page's Web Worker."""
