// Package pads turns a joystick's numbered buttons, axes and hats into a gamepad's named ones.
//
// Which number is which depends on the pad and on the system's driver. A joystick's layout is the first of:
//
//  1. the user's line for its exact GUID, in the format of SDL's gamecontrollerdb.txt;
//  2. GLFW's own, which also goes by the exact GUID, and so by the version of the firmware;
//  3. that of this package's table of common pads, which goes by vendor and product;
//  4. the user's line for the same pad with other firmware.
//
// A joystick with none is read in its own order. Since some keyboards and mice pose as joysticks,
// it is ignored until one of its buttons is pressed, and each axis until it moves.
package pads
