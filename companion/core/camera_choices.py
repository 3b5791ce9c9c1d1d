"""The ids of what a table may look through. This much is known without loading OpenCV."""

# WEBCAM is followed by a camera's name.
PHONE, NONE, GIVEN, DEMO, WEBCAM = "phone", "none", "given", "demo", "camera:"
