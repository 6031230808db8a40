import CoreDomain
import CorePresentation

/// The commands that keep, list, change and export passages.
struct PassageCommands {
    let parameters: PoetryParameters
    let keepPassage: KeepPassageUseCase
    let listPassages: ListPassagesUseCase
    let editNote: EditNoteUseCase
    let removePassages: RemovePassagesUseCase
    let exportPassages: ExportPassagesUseCase

    var all: [Command] { [keep, list, edit, remove, export] }

    private var keep: Command {
        Command(
            "keep",
            "Keep some lines of a poem as a passage.",
            examples: ["keep Heron --lines 4-6 --note 'On patience'"],
            parameters.poem,
            Option(required: "lines", "N-M", "The lines. Stanza breaks do not count.", .range),
            Option("note", "TEXT", "A note of your own.", .text)
        ) { id, lineNumbers, note in
            let passage = try await keepPassage.execute(id, lineNumbers: lineNumbers, note: note)
                .get()
            return Report("\(passage.keptNotice)\n\n\(passage.textWithCredit)", json: passage.json)
        }
    }

    private var list: Command {
        Command(
            "passages",
            "List the passages with their credits and notes, newest first.",
            examples: ["passages", "passages --search patience"],
            searchOption,
            Option.limit
        ) { words, limit in
            let found = try await listPassages.execute(matching: words ?? "").get()
            let passages = Array(found.prefix(limit ?? .max))
            let entries = passages.map(Self.entry).joined(separator: "\n\n")
            return Report(
                passages.isEmpty ? Self.advice(words: words) : entries,
                json: passages.json
            )
        }
    }

    private var edit: Command {
        Command(
            "passage edit",
            "Change a passage's note.",
            examples: ["passage edit 1 --note 'On waiting'"],
            Argument("ID", "The passage's number.", .number()),
            Option(required: "note", "TEXT", "The new note. An empty one removes it.", .text)
        ) { id, note in
            switch try await editNote.execute(id, note: note).get() {
            case .saved(let passage), .changedElsewhere(let passage):
                return Report(passage.noteNotice, json: passage.json)
            }
        }
    }

    private var remove: Command {
        Command(
            "passage remove",
            "Remove passages. Their poems stay.",
            examples: ["passage remove 1"],
            Argument(each: "ID", "The passages' numbers.", .number())
        ) { ids in
            let passages = try await removePassages.execute(ids).get()
            return Report(passages.removalNotice, json: passages.json)
        }
    }

    private var export: Command {
        Command(
            "passage export",
            "Write the passages with their credits and notes.",
            examples: ["passage export --output passages.md"],
            searchOption,
            Option.format,
            Option.output
        ) { words, format, path in
            let passages = try await listPassages.execute(matching: words ?? "").get()
            let document = try await exportPassages.execute(passages, as: format, to: path).get()
            guard let path else { return Report(document, json: passages.json) }

            return Report(
                passages.exportNotice(path: path),
                json: ["output": path, "exported": passages.count]
            )
        }
    }

    private var searchOption: Option<String?> {
        Option(
            "search",
            "WORDS",
            "Only those with these words in the lines, note or credit.",
            .text
        )
    }

    private static func entry(for passage: Passage) -> String {
        let note = passage.note.map { "\nNote: \($0)" } ?? ""
        return "#\(passage.id)\n\(passage.textWithCredit)\(note)"
    }

    private static func advice(words: String?) -> String {
        guard words == nil else { return "No passage has those words." }
        return
            "There are no passages yet. "
            + "`\(AppName.command) poetry keep POEM --lines 1-2` keeps one."
    }
}
