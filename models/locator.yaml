# An Ultralytics YOLO of plain convolutions, which a CPU trains and runs much faster than YOLO11's split blocks.
nc: 2
reg_max: 1
activation: torch.nn.ReLU()
backbone:
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, Conv, [32, 3, 2]]
  - [-1, 1, Conv, [24, 3, 1]]
  - [-1, 1, Conv, [64, 3, 2]]
  - [-1, 1, Bottleneck, [64]] # 4: stride 8
  - [-1, 1, Conv, [96, 3, 2]]
  - [-1, 2, Bottleneck, [96]] # 6: stride 16
  - [-1, 1, Conv, [128, 3, 2]]
  - [-1, 2, Bottleneck, [128]]
  - [-1, 1, Conv, [64, 1, 1]]
head:
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 6], 1, Concat, [1]]
  - [-1, 1, Conv, [96, 1, 1]]
  - [-1, 1, Bottleneck, [96]]
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 4], 1, Concat, [1]]
  - [-1, 1, Conv, [64, 1, 1]]
  - [-1, 1, Bottleneck, [64]]
  - [[-1], 1, OBB, [nc, 1]] # locator.py gives this head's box four free corners
