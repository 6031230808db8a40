import CoreDomain
import CorePresentation

struct ImportDiaryForm: Form {
    enum Field { case path, list, order }

    private static let automatic = ["as the file says"]

    let importDiary: ImportDiaryUseCase
    let title = "Import a diary"
    let introduction =
        "An unpacked Letterboxd export, one CSV from Letterboxd or IMDb, or Satchel's own JSON."
    let fields: [FormField<Field>] = [
        FormField(.path, "File or folder", .path),
        FormField(
            .list,
            "A plain list is",
            .choice(automatic + DiaryImport.List.allCases.map(\.rawValue))
        ),
        FormField(
            .order,
            "Order of dates",
            .choice(automatic + DateOrder.allCases.map(\.rawValue))
        ),
    ]

    /// The job only shows the report: the work is done here, so that a question can be asked by its field.
    func submit(_ values: FormValues<Field>) async throws -> Job {
        let request = DiaryImport(
            path: values[.path],
            list: .init(rawValue: values[.list]),
            dateOrder: DateOrder(rawValue: values[.order])
        )
        switch await importDiary.execute(request) {
        case .success(let summary): return Job(title) { _ in Report(summary) }
        case .failure(.listUnknown):
            throw FormProblem("The file does not say. Choose watchlist or watched.", at: Field.list)
        case .failure(.notAList):
            throw FormProblem("This is no plain list. Choose “as the file says”.", at: Field.list)
        case .failure(.dateOrderUnknown(_, let example)):
            throw FormProblem(
                "Choose the order of day, month and year in \(example).",
                at: Field.order
            )
        case .failure(let error): throw FormProblem(error.message, at: Field.path)
        }
    }
}
