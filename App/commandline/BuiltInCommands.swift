import CorePresentation

/// The commands that belong to no feature.
struct BuiltInCommands {
    let container: AppContainer

    var all: [Command] {
        [
            Command("doctor", "Check the data, and show paths, versions and settings.") {
                await Doctor(container: container).examine()
            },
            Command(
                "backup",
                "Copy all data to a folder, even while it is in use.",
                examples: ["backup ~/satchel-backup"],
                Argument("FOLDER", "A folder that holds no backup yet.", .path)
            ) { folder in
                try await Backup(container: container).write(to: folder)
            },
            Command(
                "completions",
                "Print a script that completes commands in a shell.",
                examples: ["completions bash"],
                Argument("SHELL", "bash, zsh or fish.", Format<Completions.Shell>.choice)
            ) { shell in
                Report(Completions.script(for: shell), json: JSON(Completions.script(for: shell)))
            },
            Command(
                "reference",
                "Print the help for a feature's commands, as Markdown.",
                Argument(optional: "FEATURE", "Leave it out for the built-in commands.", .text)
            ) { word in
                let (branch, rest) = CommandTree(container: container).follow(
                    word.map { [$0] } ?? []
                )
                guard rest.isEmpty else {
                    throw UsageError("There is no such feature. `satchel --help` lists them.")
                }
                let text = Reference(branch: branch).text
                return Report(text, json: JSON(text))
            },
        ]
    }
}
