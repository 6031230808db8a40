import CorePresentation

/// Asks for a setup token, and connects with it.
struct ConnectForm: Form {
    enum Field { case token }

    let connectBank: ConnectBankUseCase
    let title = "Connect"
    let introduction = """
        Paste a setup token from your SimpleFIN server. The SimpleFIN Bridge makes them at \
        https://bridge.simplefin.org/simplefin/create
        """
    let fields = [FormField(Field.token, "Setup token", .secret)]

    func submit(_ values: FormValues<Field>) async throws {
        try await connectBank.execute(token: SetupToken(text: values[.token])).get()
    }

    func field(for error: any Error) -> Field? { .token }

    func notice(for _: Void) -> String { "Connected." }
}
