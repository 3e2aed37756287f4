extends:
  - recommended-strict
telemetry: off
rules:
  # The description names no licence.
  info-license: off
  info-license-strict: off
