// Package menu is the console's menu: what can be done with the running cart,
// then the settings. It changes a [settings.Settings] in place, and leaves
// applying and keeping them to its caller.
package menu
