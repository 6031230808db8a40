import CoreDomain
import CorePresentation

/// Imports a diary, and puts the import's questions beside the fields that answer them.
struct ImportDiaryForm: Form {
    enum Field { case path, list, order }

    /// What the flow shows once the form has closed.
    enum Output {
        case report(Job)
        /// Each answer is the job that imports the file by that scale.
        case question(Picker<Job>)
    }

    private static let automatic = "as the file says"
    private static let lists = [automatic] + DiaryImport.List.allCases.map(\.rawValue)
    private static let dateOrders = [automatic] + DateOrder.allCases.map(\.rawValue)

    let importDiary: ImportDiaryUseCase
    let title = "Import a diary"
    let introduction = """
        A Letterboxd export as a ZIP or a folder, an export from a site such as IMDb, Trakt or \
        Simkl, a sheet of your own as CSV, or \(AppName.title)'s own JSON.
        """
    let fields: [FormField<Field>] = [
        FormField(.path, "File or folder", .path),
        FormField(.list, "A plain list is", .choice(lists)),
        FormField(.order, "Order of dates", .choice(dateOrders)),
    ]

    /// The import runs here, so that the form stays open for a question. The job only reports.
    func submit(_ values: FormValues<Field>) async throws -> Output {
        let request = DiaryImport(
            path: values[.path],
            list: DiaryImport.List(rawValue: values[.list]),
            dateOrder: DateOrder(rawValue: values[.order])
        )
        switch await importDiary.execute(request) {
        case .success(.finished(let summary)):
            return .report(Job(title) { _ in Report(summary) })
        case .success(.needsAnswer(let question)):
            return .question(try ask(question, about: request))
        case .failure(.notAList):
            throw FormProblem("This is no plain list. Choose “\(Self.automatic)”.", at: Field.list)
        case .failure(let error):
            throw FormProblem(error.message, at: Field.path)
        }
    }

    /// Throws a question that one of the fields answers.
    private func ask(_ question: ImportQuestion, about request: DiaryImport) throws -> Picker<Job> {
        switch question {
        case .whichList:
            let message = "The file does not say. Choose watchlist or watched, or else list."
            throw FormProblem(message, at: Field.list)
        case .whichDateOrder(_, let example):
            let message = "Choose the order of day, month and year in \(example)."
            throw FormProblem(message, at: Field.order)
        case .whichRatingScale(_, let example):
            let choices = RatingScale.all(holding: example).map { scale in
                Picker.Choice("Out of \(scale.rawValue)", answer: job(for: request, scale: scale))
            }
            return Picker(title, question: "What is a rating such as \(example)?", choices: choices)
        }
    }

    private func job(for request: DiaryImport, scale: RatingScale) -> Job {
        Job(title) { _ in
            var answered = request
            answered.ratingScale = scale
            return try Report(answered: await importDiary.execute(answered).get())
        }
    }
}
