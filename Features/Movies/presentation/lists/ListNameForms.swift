import CorePresentation

/// The one field of the forms that name a list.
enum ListField { case name }

/// Starts a named list.
struct CreateListForm: Form {
    let createList: CreateListUseCase
    let title = "New list"
    let fields = [FormField(ListField.name, "Name")]

    func submit(_ values: FormValues<ListField>) async throws -> MovieList {
        try await createList.execute(values[.name]).get()
    }

    func field(for error: any Error) -> ListField? { .name }

    func notice(for list: MovieList) -> String { MoviesAction.createdList(list.name).notice }
}

/// Gives a list another name. If it was renamed or deleted elsewhere meanwhile, the form says so.
struct RenameListForm: Form {
    let name: String
    let renameList: RenameListUseCase
    let title = "Rename"

    var fields: [FormField<ListField>] { [FormField(.name, "Name", text: name)] }

    func submit(_ values: FormValues<ListField>) async throws -> MovieList {
        try await renameList.execute(name, to: values[.name]).get()
    }

    func field(for error: any Error) -> ListField? { .name }

    func notice(for list: MovieList) -> String {
        MoviesAction.renamedList(name, to: list.name).notice
    }
}
