package project

// Settings are the keys of cart.toml that steer the import of assets.
type Settings struct{}
