import CoreDomain
import CorePresentation

/// The `config` commands, which read and change settings.
struct ConfigCommands {
    let container: AppContainer

    var all: [Command] { [list, get, set, unset] }

    private var settings: AppSettings { AppSettings(container: container) }

    private var nameArgument: Argument<String> {
        let format = Format.text.completing { settings.declarations.map(\.name) }
        return Argument("NAME", "A setting, as `config list` shows it.", format)
    }

    private var list: Command {
        Command("config list", "Show every setting with its value.") {
            let entries = try settings.list()
            let rows = entries.map { entry in [entry.id, entry.valueText, entry.declaration.help] }
            return Report(
                TextTable("Name", "Value", "Purpose").text(rows),
                json: entries.json,
                warnings: try settings.warnings()
            )
        }
    }

    private var get: Command {
        Command(
            "config get",
            "Print one setting's value.",
            examples: ["config get mouse"],
            nameArgument
        ) { name in
            let entry = try settings.file.get(settings.declarations.named(name))
            return Report(entry.text, json: entry.json)
        }
    }

    private var set: Command {
        Command(
            "config set",
            "Change a setting.",
            examples: ["config set mouse off"],
            nameArgument,
            Argument("VALUE", "Its new value.", .text)
        ) { name, value in
            let entry = try settings.file.set(settings.declarations.named(name), to: value)
            return Report(entry.confirmation, json: entry.json)
        }
    }

    private var unset: Command {
        Command(
            "config unset",
            "Put a setting back to its default.",
            examples: ["config unset mouse"],
            nameArgument
        ) { name in
            let entry = try settings.file.unset(settings.declarations.named(name))
            return Report(entry.confirmation, json: entry.json)
        }
    }
}
