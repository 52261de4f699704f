"""The Learn screen: the course, with each exercise's lesson and the marks of the user's answer."""
