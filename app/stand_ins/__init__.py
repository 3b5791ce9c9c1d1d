"""What the package uses of OpenCV and ONNX Runtime, which have no wheels for a browser."""
