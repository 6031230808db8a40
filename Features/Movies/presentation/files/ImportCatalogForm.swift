import CoreDomain
import CorePresentation

/// Asks for the files of a catalogue, and starts the job that imports them.
struct ImportCatalogForm: Form {
    enum Field { case path, ratings }

    let importCatalog: ImportCatalogUseCase
    let title = "Import a catalogue"
    let introduction = "A JSON array of films, or title.basics.tsv.gz from datasets.imdbws.com."
    let fields: [FormField<Field>] = [
        FormField(.path, "File", .path),
        FormField(.ratings, "Ratings", .path, hint: "title.ratings.tsv.gz, or none"),
    ]

    func submit(_ values: FormValues<Field>) async throws -> Job {
        guard let path = values[.path].nonBlank else {
            throw FormProblem("Give the name of a file.", at: Field.path)
        }
        let ratings = values[.ratings].nonBlank
        return Job(title) { showProgress in
            let result = await importCatalog.execute(path, ratings: ratings) { progress in
                showProgress(WorkProgress(progress))
            }
            return Report(try result.get())
        }
    }
}
