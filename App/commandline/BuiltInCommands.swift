import CoreDomain
import CorePresentation

/// The commands that belong to no feature.
struct BuiltInCommands {
    let container: AppContainer

    var all: [Command] {
        [doctor, backup] + ConfigCommands(container: container).all + [completions, reference]
    }

    private var doctor: Command {
        Command("doctor", "Check the data, and show paths, versions and settings.") {
            await Doctor(container: container).examine()
        }
    }

    private var backup: Command {
        Command(
            "backup",
            "Copy all data to a folder, even while it is in use.",
            examples: ["backup ~/\(AppName.command)-backup"],
            Argument("FOLDER", "A folder that holds no backup yet.", .path)
        ) { folder in
            try await Backup(container: container).write(to: folder)
        }
    }

    private var completions: Command {
        Command(
            "completions",
            "Print a script that completes commands in a shell.",
            examples: ["completions bash"],
            Argument("SHELL", "bash, zsh or fish.", Format<CompletionScript>.choice)
        ) { script in
            Report(script.text, json: JSON(script.text))
        }
    }

    private var reference: Command {
        Command(
            "reference",
            "Print the help for a feature's commands, as Markdown.",
            Argument(optional: "FEATURE", "Leave it out for the built-in commands.", .text)
        ) { featureWord in
            let page = ReferencePage(branch: try branch(named: featureWord)).text
            return Report(page, json: JSON(page))
        }
    }

    private func branch(named featureWord: String?) throws(UsageError) -> CommandBranch {
        let tree = CommandTree(container: container)
        guard let featureWord else { return tree.root }

        guard let module = container.modules.first(where: { $0.type.word == featureWord }) else {
            throw UsageError("There is no such feature. `\(AppName.command) --help` lists them.")
        }
        return tree.branch(of: module)
    }
}
