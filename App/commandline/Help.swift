import CorePresentation

/// The pages of `--help`, written from the commands' own declarations.
enum Help {
    static let purpose =
        "Satchel keeps everyday tools in your terminal, and their data on your machine."

    static func usage(of command: Command, at place: String) -> String {
        let parts =
            command.syntax.filter { $0.option == nil } + command.syntax.filter { $0.option != nil }
        return ([place, command.name] + parts.map { $0.isRequired ? $0.label : "[\($0.label)]" })
            .joined(separator: " ")
    }

    static func page(of command: Command, at place: String) -> String {
        page([
            command.summary,
            section("Usage", [[usage(of: command, at: place)]]),
            section(
                "Arguments",
                command.syntax.filter { $0.option == nil }.map { [$0.label, $0.help] }
            ),
            section(
                "Options",
                command.syntax.filter { $0.option != nil }.map { [$0.label, $0.help] } + [json]
            ),
            section("Examples", command.examples.map { ["\(place) \($0)"] }),
        ])
    }

    static func page(of branch: CommandTree.Branch, under words: [String], modules: [Module])
        -> String
    {
        let commands = branch.commands(under: words)
        let list = section("Commands", commands.map { [$0.name, $0.summary] })
        let examples = commands.prefix(3).compactMap(\.examples.first).map {
            ["\(branch.place) \($0)"]
        }
        guard let feature = branch.module?.type else {
            return page([
                purpose, section("Usage", usage),
                section("Features", modules.map { [$0.type.word, $0.type.purpose] }),
                list, section("Options", options), section("Environment", variables),
                section(
                    "Examples",
                    modules.prefix(1).map { ["satchel \($0.type.word) --help"] } + examples
                ),
            ])
        }
        return page([
            feature.purpose,
            section(
                "Usage",
                [
                    [branch.place, "Open its screen."],
                    ["\(branch.place) COMMAND …", "Do one thing. Add --help to learn more."],
                ]
            ),
            list,
            section(
                "Environment",
                feature.variables.sorted { $0.key < $1.key }.map { [$0.key, $0.value] }
            ),
            section("Examples", examples),
        ])
    }

    private static let json = ["--json", "Print one JSON value."]

    private static let usage = [
        ["satchel", "Open the menu."], ["satchel FEATURE", "Open one feature."],
        ["satchel FEATURE COMMAND …", "Do one thing and exit."],
    ]

    private static let options = [
        json, ["--plain", "Show screens as plain text, and read keys by line."],
        ["--help", "Explain, at any level."],
        ["--version", "Print the version."],
    ]

    private static let variables = [
        ["SATCHEL_HOME", "The data folder. The default is ~/.local/share/satchel."],
        ["NO_COLOR", "Use no colour."],
    ]

    private static func page(_ sections: [String]) -> String {
        sections.filter { !$0.isEmpty }.joined(separator: "\n\n")
    }

    private static func section(_ title: String, _ rows: [[String]]) -> String {
        rows.isEmpty ? "" : "\(title):\n" + TextTable("", "", "").text(rows.map { [""] + $0 })
    }
}
