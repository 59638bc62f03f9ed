"""The toolkit that scenes are made from: canvas, text, widgets, input and sound."""
