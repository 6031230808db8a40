import CorePresentation

/// Every command as Markdown: the text of `docs/commands.md`.
struct Reference {
    let tree: CommandTree

    var text: String {
        let branches = [tree.root] + tree.container.modules.map(tree.branch)
        let opening = """
            # Commands

            `Scripts/generate-docs` writes this page from the commands' own declarations.
            [Using Satchel](using.md) has what they share: `--json`, exit statuses and the data folder.
            """
        let sections = branches.flatMap { branch in
            ["## \(branch.module?.type.name ?? "General")"] + branch.commands.map { entry(for: $0, at: branch.place) }
        }
        return ([opening] + sections).joined(separator: "\n\n")
    }

    private func entry(for command: Command, at place: String) -> String {
        [
            "### `\(Help.usage(of: command, at: place))`", command.summary,
            command.syntax.map { "- `\($0.label)`: \($0.help)" }.joined(separator: "\n"),
            command.syntax.isEmpty
                ? "" : (["```sh"] + command.examples.map { "\(place) \($0)" } + ["```"]).joined(separator: "\n"),
        ]
        .filter { !$0.isEmpty }.joined(separator: "\n\n")
    }
}
