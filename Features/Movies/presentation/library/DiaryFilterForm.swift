import CoreDomain
import CorePresentation

/// Asks which viewings the diary is to show. An empty field lets all through.
struct DiaryFilterForm: Form {
    enum Field { case year, tag, rating }

    let filter: DiaryFilter
    let title = "Filter"

    var fields: [FormField<Field>] {
        [
            FormField(.year, "Seen in", text: filter.year?.description ?? "", hint: "any year"),
            FormField(.tag, "Tag", text: filter.tag ?? "", hint: "any"),
            FormField(.rating, "Rating", text: filter.rating?.description ?? "", hint: "any"),
        ]
    }

    func submit(_ values: FormValues<Field>) throws -> DiaryFilter {
        DiaryFilter(
            year: try values.number(.year, in: MovieFacts.years),
            tag: values[.tag].nonBlank,
            rating: try values.parsed(.rating, Rating.read)
        )
    }
}
