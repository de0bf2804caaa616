# The app's parts that need no display.
