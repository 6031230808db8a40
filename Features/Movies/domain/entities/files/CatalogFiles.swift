/// The files of one import into the catalogue.
struct CatalogFiles: Equatable, Sendable {
    /// IMDb gives a film's directors by id in one file, and their names in another.
    struct Directors: Equatable, Sendable {
        let crew: String
        let names: String
    }

    let films: String
    var ratings: String?
    var directors: Directors?
}
