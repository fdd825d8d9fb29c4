// Package browser gives package room a browser's WebSocket and WebRTC, through
// the object of the type Network in the page's network.js.
package browser
