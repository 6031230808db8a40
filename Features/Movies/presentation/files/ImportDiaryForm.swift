import CoreDomain
import CorePresentation

/// Imports a diary, and puts the import's questions beside the fields that answer them.
struct ImportDiaryForm: Form {
    enum Field { case path, list, order }

    private static let automatic = "as the file says"
    private static let lists = [automatic] + DiaryImport.List.allCases.map(\.rawValue)
    private static let dateOrders = [automatic] + DateOrder.allCases.map(\.rawValue)

    let importDiary: ImportDiaryUseCase
    let title = "Import a diary"
    let introduction = """
        An unpacked Letterboxd export, one CSV from Letterboxd or IMDb, or \(AppName.title)'s \
        own JSON.
        """
    let fields: [FormField<Field>] = [
        FormField(.path, "File or folder", .path),
        FormField(.list, "A plain list is", .choice(lists)),
        FormField(.order, "Order of dates", .choice(dateOrders)),
    ]

    /// The import runs here, so that the form stays open for a question. The job only reports.
    func submit(_ values: FormValues<Field>) async throws -> Job {
        let request = DiaryImport(
            path: values[.path],
            list: DiaryImport.List(rawValue: values[.list]),
            dateOrder: DateOrder(rawValue: values[.order])
        )
        switch await importDiary.execute(request) {
        case .success(.finished(let summary)):
            return Job(title) { _ in Report(summary) }
        case .success(.needsAnswer(let question)):
            throw problem(asking: question)
        case .failure(.notAList):
            throw FormProblem("This is no plain list. Choose “\(Self.automatic)”.", at: Field.list)
        case .failure(let error):
            throw FormProblem(error.message, at: Field.path)
        }
    }

    private func problem(asking question: ImportQuestion) -> FormProblem<Field> {
        switch question {
        case .whichList:
            FormProblem("The file does not say. Choose watchlist or watched.", at: .list)
        case .whichDateOrder(_, let example):
            FormProblem("Choose the order of day, month and year in \(example).", at: .order)
        }
    }
}
