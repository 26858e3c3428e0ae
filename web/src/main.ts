document.title = "Volley";
