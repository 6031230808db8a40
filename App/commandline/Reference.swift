import CorePresentation

/// The commands of one feature, or the built-in ones, as Markdown: a page of `docs/commands/`.
struct Reference {
    let branch: CommandTree.Branch

    var text: String {
        let opening = """
            # \(branch.module?.type.name ?? "Built-in") commands

            `Scripts/generate-docs` writes this page. [Using Satchel](../using.md) has what all commands share.
            """
        return ([opening] + branch.commands.map(entry)).joined(separator: "\n\n")
    }

    private func entry(for command: Command) -> String {
        let parameters = command.syntax.map { "- `\($0.label)`: \($0.help)" }
        let examples = ["```sh"] + command.examples.map { "\(branch.place) \($0)" } + ["```"]
        let details =
            parameters.isEmpty ? [] : [parameters, examples].map { $0.joined(separator: "\n") }
        return (["## `\(Help.usage(of: command, at: branch.place))`", command.summary] + details)
            .joined(
                separator: "\n\n"
            )
    }
}
