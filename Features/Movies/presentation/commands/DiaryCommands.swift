import CoreDomain
import CorePresentation

/// The commands that log, list, edit and remove viewings.
struct DiaryCommands {
    let findMovie: MovieFinder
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
                "log casablanca",
                "log 42 --date 2024-05-01 --rating 4.5 --note 'On the big screen'",
            ],
            subject: findMovie.arguments
        ) { films, draft in
            try await logViewing.execute(findMovie(films).map(\.id), draft).get()
        }
    }

    private var list: Command {
        Command(
            "diary",
            "Show your dated viewings, newest first.",
            examples: ["diary --limit 10", "diary --year 2025 --tag cinema --rating 5"],
            Option("year", "Y", "Only the viewings of that year.", .year),
            Option("tag", "T", "Only those with that tag.", .text),
            Option("rating", "R", "Only those with that rating.", .rating),
            Option.limit
        ) { year, tag, rating, limit in
            guard rating != .some(nil) else {
                throw UsageError("The diary filters by a rating from 0.5 to 5. Give one.")
            }
            let filter = DiaryFilter(year: year, tag: tag, rating: rating.flatMap(\.self))
            let entries = try await listDiary.execute(filter).get()
            return Report(Array(entries.prefix(limit ?? .max)), isFiltered: !filter.isEmpty)
        }
    }

    private var edit: Command {
        viewingCommand(
            "diary edit",
            "Change a viewing.",
            examples: ["diary edit 1 --date none --rating 3"],
            subject: .viewingID
        ) { viewingID, draft in
            [try await editViewing.execute(viewingID, draft).get()]
        }
    }

    private var remove: Command {
        Command(
            "diary remove",
            "Remove viewings. A film keeps its rating.",
            examples: ["diary remove 1"],
            Argument(each: "VIEWING", "A viewing's number, as `diary` gives it.", .number())
        ) { viewingIDs in
            let movies = try await removeViewing.execute(viewingIDs).get()
            let notice = MoviesAction.removedViewings(movies).notice
            return Report(notice, json: ["removed": viewingIDs.oneOrMany])
        }
    }

    /// Returns a command with an option for each part of a viewing.
    private func viewingCommand<Subject: Sendable>(
        _ name: String,
        _ summary: String,
        examples: [String],
        subject: Argument<Subject>,
        save: @escaping @Sendable (Subject, ViewingDraft) async throws -> [DiaryEntry]
    ) -> Command {
        Command(
            name,
            summary,
            examples: examples,
            subject,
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
        ) { subject, day, rating, note, tags, rewatch in
            let draft = ViewingDraft(
                day: day,
                rating: rating,
                note: note,
                tags: tags,
                isRewatch: rewatch?.isYes
            )
            let entries = try await save(subject, draft)
            return Report(entries.savedNotice, json: entries.oneOrMany)
        }
    }
}
