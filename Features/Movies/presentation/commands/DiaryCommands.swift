import CoreDomain
import CorePresentation

/// The commands that log, list, edit and remove viewings.
struct DiaryCommands {
    private typealias Save = @Sendable (Int, ViewingDraft) async -> Result<DiaryEntry, MoviesError>

    let listDiary: ListDiaryUseCase
    let logViewing: LogViewingUseCase
    let editViewing: EditViewingUseCase
    let removeViewing: RemoveViewingUseCase
    let time: any TimeSource

    var all: [Command] { [log, list, edit, remove] }

    private var log: Command {
        viewingCommand(
            "log",
            "Note that you saw a film, today unless you say otherwise.",
            examples: [
                "log 42", "log 42 --date 2024-05-01 --rating 4.5 --note 'On the big screen'",
            ],
            id: .movieID
        ) { movieID, draft in
            await logViewing.execute(movieID, draft)
        }
    }

    private var list: Command {
        Command(
            "diary",
            "Show your dated viewings, newest first.",
            examples: ["diary --limit 10"],
            Option.limit
        ) { limit in
            let entries = try await listDiary.execute().get()
            return Report(Array(entries.prefix(limit ?? .max)))
        }
    }

    private var edit: Command {
        viewingCommand(
            "diary edit",
            "Change a viewing.",
            examples: ["diary edit 1 --date none --rating 3"],
            id: .viewingID
        ) { viewingID, draft in
            await editViewing.execute(viewingID, draft)
        }
    }

    private var remove: Command {
        Command(
            "diary remove",
            "Remove a viewing. The film keeps its rating.",
            examples: ["diary remove 1"],
            Argument.viewingID
        ) { viewingID in
            let history = try await removeViewing.execute(viewingID).get()
            return Report(history.removalNotice, json: ["removed": viewingID])
        }
    }

    /// Returns a command with an option for each part of a viewing.
    private func viewingCommand(
        _ name: String,
        _ summary: String,
        examples: [String],
        id: Argument<Int>,
        save: @escaping Save
    ) -> Command {
        Command(
            name,
            summary,
            examples: examples,
            id,
            Option(
                "date",
                "D",
                "YYYY-MM-DD, today, yesterday or none.",
                .parsed { try ViewingDraft.readDay($0, today: time.today) }
            ),
            Option("rating", "R", "From 0.5 to 5 in halves, or none.", .rating),
            Option("note", "T", "What you thought of it.", .text),
            Option("tags", "T", "With commas between.", .text),
            Option(
                "rewatch",
                "yes|no",
                "A new viewing is one if there is an earlier.",
                Format<Answer>.choice
            )
        ) { id, day, rating, note, tags, rewatch in
            let draft = ViewingDraft(
                day: day,
                rating: rating,
                note: note,
                tags: tags,
                isRewatch: rewatch?.isYes
            )
            let entry = try await save(id, draft).get()
            return Report(entry.savedNotice, json: entry.json)
        }
    }
}
