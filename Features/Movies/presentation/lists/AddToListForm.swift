import CorePresentation

/// Puts films on a list, which it starts if none has the name.
struct AddToListForm: Form {
    let movies: [Movie]
    let fetchLists: FetchListsUseCase
    let createList: CreateListUseCase
    let arrangeList: ArrangeListUseCase
    let title = "Add to a list"
    let fields = [FormField(ListField.name, "List", hint: "one of yours, or a new name")]

    var introduction: String { "Where does \(movies.name) go?" }

    func submit(_ values: FormValues<ListField>) async throws -> MovieList {
        let name = try MovieList.validName(values[.name])
        let lists = try await fetchLists.execute().get()
        guard lists.first(named: name) == nil else {
            return try await arrangeList.add(movies, to: name).get()
        }

        if let nearest = name.nearest(among: lists.map(\.name)) {
            try values.confirm("This starts a new list, beside \(nearest).", at: .name)
        }
        return try await createList.execute(name, with: movies.map(\.id)).get()
    }

    func suggestions(for field: ListField, in values: FormValues<ListField>) async throws
        -> [String]
    {
        try await fetchLists.execute().get().map(\.name).starting(with: values[.name])
    }

    func field(for error: any Error) -> ListField? { .name }

    func notice(for list: MovieList) -> String {
        MoviesAction.addedToList(movies, list: list.name).notice
    }
}
