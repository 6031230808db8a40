import CorePresentation

/// Asks for a TMDB key.
struct LoginForm: Form {
    enum Field { case key }

    static let successNotice = "TMDB accepted the key. Searches now go online."

    let logIn: LogInUseCase
    let title = "Log in"
    let introduction = """
        Paste the API key or the read access token from themoviedb.org/settings/api. \
        Either is free with an account.

        \(Movie.tmdbNotice)
        """
    let fields = [FormField(Field.key, "Key", .secret)]

    func submit(_ values: FormValues<Field>) async throws {
        try await logIn.execute(values[.key]).get()
    }

    func field(for error: any Error) -> Field? { .key }

    func notice(for output: Void) -> String { Self.successNotice }
}
