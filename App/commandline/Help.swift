import CoreDomain
import CoreFeature
import CorePresentation

/// The pages of `--help`, written from the commands' own declarations.
enum Help {
    private static let purpose =
        "\(AppName.title) keeps everyday tools in your terminal, and their data on your machine."

    /// A page that lists commands has examples of the first few. Each command's page has its own.
    private static let exampleCount = 3

    private static let jsonOption = ["--json", "Print one JSON value."]

    /// One line that shows all that a command takes, such as `notes add TEXT [--pin]`.
    static func usage(of command: Command, at place: String) -> String {
        let arguments = command.syntax.filter { $0.option == nil }
        let options = command.syntax.filter { $0.option != nil }
        let labels = (arguments + options).map { parameter in
            parameter.isRequired ? parameter.label : "[\(parameter.label)]"
        }
        return ([place, command.name] + labels).joined(separator: " ")
    }

    static func page(of command: Command, in branch: CommandBranch) -> String {
        let place = branch.place
        let subcommands = branch.commands(under: command.words).filter { $0.name != command.name }
        let arguments = command.syntax.filter { $0.option == nil }
        let options = command.syntax.filter { $0.option != nil }
        let argumentRows = arguments.map { argument in [argument.label, argument.help] }
        let optionRows = options.map { option in [option.label, option.help] }

        var page = HelpPage(command.summary)
        page.addSection("Usage", rows: [[usage(of: command, at: place)]])
        page.addSection("Arguments", rows: argumentRows)
        page.addSection("Options", rows: optionRows + [jsonOption])
        page.addSection("More commands", rows: subcommands.map { [$0.name, $0.summary] })
        page.addSection("Examples", rows: command.examples.map { ["\(place) \($0)"] })
        return page.text
    }

    /// The page that lists the branch's commands whose names start with `words`.
    static func page(of branch: CommandBranch, under words: [String], modules: [Module]) -> String {
        let commands = branch.commands(under: words)
        guard let feature = branch.module?.type else {
            return appPage(listing: commands, features: modules.map(\.type))
        }
        return featurePage(of: feature, listing: commands, at: branch.place)
    }

    private static func appPage(listing commands: [Command], features: [any Feature.Type]) -> String
    {
        let app = AppName.command
        let usage = [
            [app, "Open the menu."],
            ["\(app) FEATURE", "Open one feature."],
            ["\(app) FEATURE COMMAND …", "Do one thing and exit."],
        ]
        let options = [
            jsonOption,
            ["--plain", "Show screens as plain text, and read keys by line."],
            ["--help", "Explain, at any level."],
            ["--version", "Print the version."],
        ]
        let variables = [
            [AppName.variable("HOME"), "The data folder. The default is ~/.local/share/\(app)."],
            [AppName.variable("LOG"), "A file to append a trace to, for developers."],
            ["NO_COLOR", "Use no colour."],
        ]
        let featureRows = features.map { feature in [feature.word, feature.purpose] }
        let featureExample = features.prefix(1).map { ["\(app) \($0.word) --help"] }

        var page = HelpPage(purpose)
        page.addSection("Usage", rows: usage)
        page.addSection("Features", rows: featureRows)
        page.addSection("Commands", rows: summaries(of: commands))
        page.addSection("Options", rows: options)
        page.addSection("Environment", rows: variables)
        page.addSection("Examples", rows: featureExample + examples(of: commands, at: app))
        return page.text
    }

    private static func featurePage(
        of feature: any Feature.Type,
        listing commands: [Command],
        at place: String
    ) -> String {
        let usage = [
            [place, "Open its screen."],
            ["\(place) COMMAND …", "Do one thing. Add --help to learn more."],
        ]
        let variables = feature.variables.sorted { left, right in left.key < right.key }

        var page = HelpPage(feature.purpose)
        page.addSection("Usage", rows: usage)
        page.addSection("Commands", rows: summaries(of: commands))
        page.addSection("Environment", rows: variables.map { name, meaning in [name, meaning] })
        page.addSection("Examples", rows: examples(of: commands, at: place))
        return page.text
    }

    private static func summaries(of commands: [Command]) -> [[String]] {
        commands.map { command in [command.name, command.summary] }
    }

    private static func examples(of commands: [Command], at place: String) -> [[String]] {
        let examples = commands.prefix(exampleCount).compactMap(\.examples.first)
        return examples.map { ["\(place) \($0)"] }
    }
}
