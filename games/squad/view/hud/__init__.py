"""The words and figures that lie over the field, and the end screen."""
