// Package windowtest drives a real window in a test, as a user would: it starts
// an X server of its own (Xvfb), presses keys with xdotool and reads the screen
// with ImageMagick's import.
//
//	desk := windowtest.Start(t)
//	app := desk.Run(windowtest.Build(t, "vole/tools/vole"), "run", "flappy")
//	app.Key("space")
//	app.Until("the bird flies", func() bool { return app.Picture().At(9, 9) == sky })
//
// A test is skipped where one of those programs is missing. Programs run with
// a home folder of their own and with no sound device.
package windowtest
