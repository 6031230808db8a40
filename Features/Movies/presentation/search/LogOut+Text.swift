extension LogOutUseCase.Outcome {
    var text: String {
        let done = "Forgot the TMDB key and TMDB's data."
        return switch self {
        case .loggedOut: done
        case .keyInEnvironment: "\(done) TMDB_API_KEY is still set: unset it to stay offline."
        }
    }
}
