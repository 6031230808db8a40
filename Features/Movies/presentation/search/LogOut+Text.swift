extension LogOutUseCase.Outcome {
    var text: String {
        "Forgot the TMDB key and TMDB's data."
            + (self == .keyInEnvironment
                ? " TMDB_API_KEY is still set: unset it to stay offline." : "")
    }
}
