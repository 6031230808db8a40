import CoreDomain
import CorePresentation

struct DiaryCommands {
    let list: ListDiaryUseCase
    let log: LogViewingUseCase
    let edit: EditViewingUseCase
    let remove: RemoveViewingUseCase
    let time: any TimeSource

    private let viewing = Argument(
        "VIEWING",
        "The viewing's number, as `diary` or `show` gives it.",
        .number()
    )

    var all: [Command] {
        [
            saving(
                "log",
                "Note that you saw a film, today unless you say otherwise.",
                examples: [
                    "log 42", "log 42 --date 2024-05-01 --rating 4.5 --note 'On the big screen'",
                ],
                .movie,
                log.execute
            ),
            Command(
                "diary",
                "Show your dated viewings, newest first.",
                examples: ["diary --limit 10"],
                Option.limit
            ) {
                Report(Array(try await list.execute().get().prefix($0 ?? .max)))
            },
            saving(
                "diary edit",
                "Change a viewing.",
                examples: ["diary edit 1 --date none --rating 3"],
                viewing,
                edit.execute
            ),
            Command(
                "diary remove",
                "Remove a viewing. The film keeps its rating.",
                examples: ["diary remove 1"],
                viewing
            ) { id in
                let history = try await remove.execute(id).get()
                return Report(history.removalNotice, json: ["removed": id])
            },
        ]
    }

    private func saving(
        _ name: String,
        _ summary: String,
        examples: [String],
        _ id: Argument<Int>,
        _ save: @escaping @Sendable (Int, ViewingDraft) async -> Result<DiaryEntry, MoviesError>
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
                .parsed { try ViewingDraft.day($0, today: time.today) }
            ),
            Option(
                "rating",
                "R",
                "From 0.5 to 5 in halves, or none.",
                .parsed { try Rating.read($0) }
            ),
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
            return Report("Logged \(entry.name).", json: entry.json)
        }
    }
}
