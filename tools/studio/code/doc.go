// Package code is what the studio does about a cart's Go code, which it leaves to the user's own editor.
//
//   - [Problems] finds the files and lines that a build's error or a panic names.
//   - [Command] opens one of them in the user's editor.
//   - A [Renaming] follows an asset's new name in the code.
//   - A [Generator] keeps assets.go up to date, so that the editor knows the assets' names.
//
// A cart's file names and messages are untrusted. Only a file inside its folder
// is opened, and its name is an argument of a program that is started without a shell.
package code
