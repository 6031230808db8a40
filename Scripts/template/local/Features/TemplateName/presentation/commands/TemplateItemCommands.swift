import CorePresentation

/// The commands, which call the same use cases as the screens.
struct TemplateItemCommands {
    let addTemplateItem: AddTemplateItemUseCase
    let listTemplateItems: ListTemplateItemsUseCase
    let searchTemplateItems: SearchTemplateItemsUseCase
    let findTemplateItem: FindTemplateItemUseCase
    let editTemplateItem: EditTemplateItemUseCase
    let deleteTemplateItems: DeleteTemplateItemsUseCase

    var all: [Command] { [add, list, search, show, edit, delete] }

    private var add: Command {
        Command(
            "add",
            "Add a template item.",
            examples: ["add Ferns", "add Ferns --note \"Water on Sundays.\""],
            Argument("TEXT", "The words that stand for it in the list.", .text),
            Option("note", "NOTE", "Anything more to say about it.", .text, default: "")
        ) { text, note in
            let added = try await addTemplateItem.execute(text: text, note: note).get()
            return Report(TemplateNameAction.added(added).confirmation, json: added.json)
        }
    }

    private var list: Command {
        Command("list", "Show every template item, newest first.") {
            let stored = try await listTemplateItems.execute().get()
            return Report(listing: stored, empty: "There are no template items yet.")
        }
    }

    private var search: Command {
        Command(
            "search",
            "Show the template items whose text or note holds every word.",
            examples: ["search fern"],
            Argument(each: "WORD", "What to look for, in any letter case.", .text)
        ) { words in
            let query = words.joined(separator: " ")
            let matches = try await searchTemplateItems.execute(query).get()
            return Report(listing: matches, empty: "No template item holds these words.")
        }
    }

    private var show: Command {
        Command(
            "show",
            "Show one template item with its note.",
            examples: ["show 1"],
            Argument("ID", "The id that list shows.", idFormat)
        ) { id in
            let stored = try await findTemplateItem.execute(id).get()
            return Report(TemplateItemRow(stored).fullText, json: stored.json)
        }
    }

    private var edit: Command {
        Command(
            "edit",
            "Change the text or the note of a template item.",
            examples: ["edit 1 --text \"Tree ferns\""],
            Argument("ID", "The id that list shows.", idFormat),
            Option("text", "TEXT", "The new text.", .text),
            Option("note", "NOTE", "The new note. An empty one clears it.", .text)
        ) { id, text, note in
            guard text != nil || note != nil else {
                throw UsageError("There is nothing to change. Give --text or --note.")
            }

            let changes = TemplateItemChanges(text: text, note: note)
            switch try await editTemplateItem.execute(id, changes).get() {
            case .saved(let stored), .changedElsewhere(let stored):
                return Report(TemplateNameAction.edited(stored).confirmation, json: stored.json)
            }
        }
    }

    private var delete: Command {
        Command(
            "delete",
            "Delete template items. Undo brings them back.",
            examples: ["delete 1", "delete 2 3"],
            Argument(each: "ID", "The ids that list shows.", idFormat)
        ) { ids in
            let deleted = try await deleteTemplateItems.execute(ids).get()
            return Report(
                TemplateNameAction.deleted(deleted).confirmation,
                json: ["deleted": deleted.map(\.id)]
            )
        }
    }

    /// An id, which a shell completes with those that are in use.
    private var idFormat: Format<Int> {
        .number().completing {
            let stored = try await listTemplateItems.execute().get()
            return stored.map { String($0.id) }
        }
    }
}
