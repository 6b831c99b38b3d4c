"""Arrays on devices and processes: meshes, sharding, and what a trained network offers."""
