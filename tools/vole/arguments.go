package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"vole/cart/host/safefile"
	"vole/carts"
	"vole/machine/replay"
	"vole/tools/builder/loader"
	"vole/tools/internal/plain"
	"vole/tools/internal/project"
)

// arguments accepts from least to most arguments, and otherwise shows the command's form.
func arguments(least, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return errUsage(command)
		}
		return nil
	}
}

func errUsage(command *cobra.Command) error {
	return fmt.Errorf("usage: %s; see %s --help", strings.TrimSuffix(command.UseLine(), " [flags]"), command.CommandPath())
}

// explainFlag rewords the complaint about a flag.
func explainFlag(command *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		flag := invalid.GetFlag()
		wanted := map[string]string{"int": "a whole number", "uint64": "a whole number from 0", "duration": "a time such as 30s or 10m"}
		if value, known := wanted[flag.Value.Type()]; known {
			return fmt.Errorf("--%s %s: give %s", flag.Name, invalid.GetValue(), value)
		}
	}
	return fmt.Errorf("%w; see %s --help", err, command.CommandPath())
}

// folderArgument returns the optional DIR of a command.
func folderArgument(args []string) string {
	if len(args) == 0 {
		return "."
	}
	return args[0]
}

func completeFolder(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return nil, cobra.ShellCompDirectiveFilterDirs
}

// completeCart offers the built-in carts that match, and otherwise files.
func completeCart(_ *cobra.Command, args []string, typed string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, c := range carts.All() {
		if len(args) == 0 && strings.HasPrefix(c.Name, typed) {
			names = append(names, cobra.CompletionWithDesc(c.Name, c.Blurb))
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}

// outputFlag adds -o, which the command requires.
func outputFlag(command *cobra.Command, output *string, usage string) {
	command.Flags().StringVarP(output, "output", "o", "", usage)
	command.PreRunE = func(command *cobra.Command, _ []string) error {
		if *output == "" {
			return errUsage(command)
		}
		return nil
	}
}

// runFlags say what a run starts from, and what is pressed in it.
type runFlags struct {
	command *cobra.Command
	input   string
	seed    uint64
	values  []string
}

func addRunFlags(command *cobra.Command) *runFlags {
	f := &runFlags{command: command}
	command.Flags().StringVar(&f.input, "input", "", "play the input log or replay in `FILE`")
	command.Flags().Uint64Var(&f.seed, "seed", 0, "start chance from `N`, in place of the replay's seed")
	setFlag(command, &f.values)
	return f
}

func setFlag(command *cobra.Command, values *[]string) {
	command.Flags().StringArrayVar(values, "set", nil, "hand the cart a start value, as `NAME=VALUE`")
}

// log returns the run that the flags describe. It is Seeded if they or the replay give a seed.
func (f *runFlags) log() (log *replay.Log, err error) {
	if log = new(replay.Log); f.input != "" {
		if log, err = replay.Read(f.input); err != nil {
			return nil, err
		}
	}
	if f.command.Flags().Changed("seed") {
		log.Setup.Seed, log.Seeded = f.seed, true
	}
	log.Setup.Values = append(log.Setup.Values, f.values...)
	return log, log.Setup.Check()
}

// open returns a cart and the run that the flags describe, and says so if the
// replay is another cart's. It first refuses any output that is one of the inputs.
func (f *runFlags) open(argument string, outputs ...string) (*loader.Cart, *replay.Log, error) {
	for _, output := range outputs {
		if err := checkOutput(output, argument, f.input); err != nil {
			return nil, nil, err
		}
	}
	log, err := f.log()
	if err != nil {
		return nil, nil, err
	}
	cart, err := openCart(f.command, argument)
	if err != nil {
		return nil, nil, err
	}
	if note := cart.Mismatch(log); note != "" {
		fmt.Fprintf(notes(), "vole: %s: %s\n", f.input, note)
	}
	return cart, log, nil
}

// checkOutput refuses an output that is one of the inputs, or part of the source of a cart among them.
func checkOutput(output string, inputs ...string) error {
	for _, input := range inputs {
		if info, err := os.Stat(input); err == nil && info.IsDir() {
			inputs = append(inputs, project.SourceFiles(input)...)
		}
	}
	return safefile.CheckOutput(output, inputs...)
}

// checkExtension refuses an output whose name promises another format.
func checkExtension(output, extension string) error {
	if !strings.EqualFold(filepath.Ext(output), extension) {
		return fmt.Errorf("%s: the output's name must end in %s", output, extension)
	}
	return nil
}

// results is standard output, and notes is standard error, both safe for a stranger's text.
func results() io.Writer { return plain.Writer(os.Stdout) }
func notes() io.Writer   { return plain.Writer(os.Stderr) }
