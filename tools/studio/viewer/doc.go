// Package viewer is the studio's screen for a file that it doesn't edit. It
// shows the file as a build imports it, says why it is read-only, and offers a copy.
package viewer
