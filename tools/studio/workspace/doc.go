// Package workspace is a cart's folder while the studio has it open. It sees to it that no work is lost.
//
//   - Opening a file only reads it. Saving is atomic, and never overwrites a
//     change that another program made since: that is a conflict, for the user to settle.
//   - [Workspace.Poll] reloads files that changed outside, and copies unsaved
//     edits to recovery files in .vole/studio/recovery.
//   - New, rename and delete act on the disk at once and can be undone. What
//     they remove goes to .vole/studio/trash, as does the losing side of a conflict.
//
// A recovery file is a JSON object: "format" (1), "path" from the cart's
// folder, "base" (the SHA-256 of the file that was edited) and "data" (the
// edited file), the last two in base64. A studio locks a file beside its
// recovery files while it runs, and no other offers those.
//
// Encoding and writing happen on other goroutines, in order. Everything else,
// including every method, belongs to one.
package workspace
