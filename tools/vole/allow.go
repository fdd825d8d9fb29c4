package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"vole/tools/internal/project"
)

// allowFlag adds --allow to a command whose first argument is a cart's folder or one of its files.
func allowFlag(command *cobra.Command) *cobra.Command {
	folders := command.Flags().StringArray("allow", nil, "let the cart's source use the folder `DIR` too, from now on")
	_ = command.MarkFlagDirname("allow") // the flag was just added
	run := command.RunE
	command.RunE = func(command *cobra.Command, args []string) error {
		own := args
		if dash := command.ArgsLenAtDash(); dash >= 0 && command.Name() == "debug" {
			own = args[:dash]
		}
		if err := allow(folderArgument(own), *folders); err != nil {
			return err
		}
		return run(command, args)
	}
	return command
}

func allow(argument string, folders []string) error {
	if len(folders) == 0 {
		return nil
	}
	if info, err := os.Stat(argument); err == nil && info.IsDir() {
		return project.Allow(argument, folders...)
	}
	if dir, _, found := project.Find(argument); found {
		return project.Allow(dir, folders...)
	}
	return fmt.Errorf("%s: --allow is for a cart's source folder and its assets, and this is neither", argument)
}
