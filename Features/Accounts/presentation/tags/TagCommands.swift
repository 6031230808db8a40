import CorePresentation

/// The commands about a tag wherever it is used. `add` and `edit` tag single transactions.
struct TagCommands {
    let listTags: ListTagsUseCase
    let renameTag: RenameTagUseCase
    let removeTags: RemoveTagsUseCase
    let names: NameFormats

    var all: [Command] { [list, rename, remove] }

    private var list: Command {
        Command("tag list", "Show the tags, and how many transactions have each.") {
            let tags = try await listTags.execute().get()
            let rows = tags.map(TagRow.init).map { row in [row.name, row.transactionCount] }
            let empty = "There are no tags yet. \(Command.mention("edit ID --tag NAME")) adds one."
            let text = TextTable("Tag", .right("Transactions")).text(rows, empty: empty)
            return Report(text, json: tags.json)
        }
    }

    private var rename: Command {
        Command(
            "tag rename",
            "Rename a tag everywhere, or merge it into another.",
            examples: ["tag rename Holiday \"Rome 2026\""],
            Argument("TAG", "Its name now.", names.tag),
            Argument("NEW", "A new name, or that of another tag.", names.tag)
        ) { name, newName in
            let change = try await renameTag.execute(name, to: newName).get()
            return Report(change.sentence, json: ["tag": change.value])
        }
    }

    private var remove: Command {
        Command(
            "tag remove",
            "Take tags off every transaction. The transactions stay.",
            examples: ["tag remove Holiday"],
            Argument(each: "TAG", "Its name.", names.tag)
        ) { tagNames in
            let change = try await removeTags.execute(tagNames).get()
            return Report(change.sentence, json: ["removed": change.value])
        }
    }
}
