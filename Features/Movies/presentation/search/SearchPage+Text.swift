extension SearchPage.Source {
    var text: String {
        switch self {
        case .catalog: "Results from the local catalogue."
        case .tmdb: "Results from TMDB."
        case .cache: "Cached results from TMDB."
        }
    }
}
