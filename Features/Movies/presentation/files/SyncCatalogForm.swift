import CoreDomain
import CorePresentation

/// Says what a download of IMDb's catalogue takes, and starts it.
struct SyncCatalogForm: Form {
    enum Field { case directors }

    /// IMDb prescribes this wording.
    static let credit = "Information courtesy of IMDb (https://www.imdb.com). Used with permission."
    static let terms = """
        This downloads about 240 MB from IMDb, or 600 MB with directors, and needs about 1 GB of \
        free disk. The data is for personal, non-commercial use only.
        \(credit)
        """

    let syncCatalog: SyncCatalogUseCase
    let title = "Download IMDb's catalogue"
    let introduction = Self.terms
    let fields = [
        FormField(Field.directors, "With directors", .choice([Answer.no, .yes].map(\.rawValue)))
    ]

    func submit(_ values: FormValues<Field>) -> Job {
        let includesDirectors = values[.directors] == Answer.yes.rawValue
        return Job(title) { showProgress in
            let result = await syncCatalog.execute(includingDirectors: includesDirectors) {
                progress in
                showProgress(WorkProgress(progress))
            }
            return Report(try result.get(), credit: Self.credit)
        }
    }
}
