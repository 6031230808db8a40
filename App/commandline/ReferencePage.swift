import CoreDomain
import CorePresentation

/// The commands of one feature, or the built-in ones, as Markdown: a page of `docs/commands/`.
struct ReferencePage {
    let branch: CommandBranch

    var text: String {
        let opening = """
            # \(branch.module?.type.name ?? "Built-in") commands

            `Scripts/generate-docs` writes this page. \
            [Using \(AppName.title)](../using.md) has what all commands share.
            """
        let paragraphs = [opening] + branch.commands.flatMap(paragraphs(about:))
        return paragraphs.joined(separator: "\n\n")
    }

    private func paragraphs(about command: Command) -> [String] {
        let heading = "## `\(Help.usage(of: command, at: branch.place))`"
        guard !command.syntax.isEmpty else { return [heading, command.summary] }

        let parameters = command.syntax.map { parameter in
            "- `\(parameter.label)`: \(parameter.help)"
        }
        let examples = command.examples.map { "\(branch.place) \($0)" }
        let codeBlock = ["```sh"] + examples + ["```"]
        return [
            heading,
            command.summary,
            parameters.joined(separator: "\n"),
            codeBlock.joined(separator: "\n"),
        ]
    }
}
