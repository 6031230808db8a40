import CorePresentation

struct EntryCommands {
    let add: AddEntryUseCase
    let list: ListEntriesUseCase
    let get: GetEntryUseCase
    let remove: RemoveEntryUseCase

    private let id = Argument("ID", "The entry's id, as list shows it.", .number())

    var all: [Command] {
        [
            Command(
                "add",
                "Add an entry.",
                examples: ["add \"Water the ferns\""],
                Argument("TEXT", "What it says.", .text)
            ) { text in
                let entry = try await add.execute(text).get()
                return Report("Added entry \(entry.id).", json: entry.json)
            },
            Command("list", "Show every entry, newest first.") {
                Report(try await list.execute().get())
            },
            Command("show", "Show one entry.", examples: ["show 1"], id) { id in
                let entry = try await get.execute(id).get()
                return Report(entry.text, json: entry.json)
            },
            Command("remove", "Delete an entry.", examples: ["remove 1"], id) { id in
                try await remove.execute(id).get()
                return Report("Deleted entry \(id).", json: ["removed": id])
            },
        ]
    }
}
